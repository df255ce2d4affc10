// This is the table page's entry point. None of these modules knows the rules of any game.

import "./common.js";
import "./upgrade.js";
import "./layout.js";
import "./hand.js";
import "./preview.js";
import "./drag.js";
import "./keyboard.js";
import "./actions.js";
import "./countdown.js";
import "./sheets.js";
import "./numbers.js";
import "./notices.js";
import "./screen.js";
import "./seals.js";
import "./sound/cues.js";
import "./sound/trial.js";
import "./music/switch.js";
import "./talk/panel.js";
import "./talk/lines.js";
import "./talk/person.js";
import "./voice/switch.js";
import "./app/awake.js";
import "./app/install.js";
