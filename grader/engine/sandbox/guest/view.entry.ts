// The runtime for an assignment with a view: React itself, with stand-ins for Ink and for the kit's widgets.
// The runtime comes first, because React takes hold of the timers as it loads.
import "./runtime.entry.js";
import React from "react";
import jsxRuntime from "react/jsx-runtime";
import { kit } from "./kit.js";
import { offer } from "./modules.js";
import { tools } from "./tools.js";
import { ink } from "./view/ink.js";
import { showView, view } from "./view/stage.js";
import { Button, DieView } from "./view/widgets.js";

offer("react", React);
offer("react/jsx-runtime", jsxRuntime);
offer("ink", ink);
Object.assign(kit, { DieView, Button, showView });
Object.assign(tools, { view });
