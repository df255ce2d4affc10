// What the home page adds: its switches for sound and music.

import "./sound/trial.js";
import "./music/switch.js";
