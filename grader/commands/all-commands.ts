import type { CommandDefinition } from "./command-line.js";
import { listCommand } from "./list.js";

export const allCommands: CommandDefinition[] = [listCommand];
