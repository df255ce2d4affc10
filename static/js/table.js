// This is the table page's entry point. None of these modules knows the rules of any game.

import "./common.js";
import "./upgrade.js";
import "./layout.js";
import "./hand.js";
import "./preview.js";
import "./hint.js";
import "./pending-move.js";
import "./drag.js";
import "./keyboard.js";
import "./tap-guard.js";
import "./countdown.js";
import "./sheets.js";
import "./settlement/index.js";
import "./form-dialogs.js";
import "./notices.js";
import "./fullscreen.js";
import "./seals.js";
import "./sound/cues.js";
import "./sound/sound-test.js";
import "./music/controls.js";
import "./chat/panel.js";
import "./chat/bullet-comments.js";
import "./chat/person.js";
import "./voice/controls.js";
import "./app/wake-lock.js";
