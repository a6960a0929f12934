// Importing this file makes the kit's DieView and Button work in any Ink tree.
import { Button } from "./button.js";
import { DieView } from "./die-view.js";
import { provideWidgets } from "./widgets.js";

provideWidgets({ Button, DieView });
