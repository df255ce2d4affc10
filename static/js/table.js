// The table page. No rule of any game lives in these modules.

import "./common.js";
import "./layout.js";
import "./hand.js";
import "./preview.js";
import "./drag.js";
import "./keyboard.js";
import "./actions.js";
import "./countdown.js";
import "./sheets.js";
import "./notices.js";
import "./screen.js";
