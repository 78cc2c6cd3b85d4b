import {tasks} from "../../src/lib/analysis/tasks.js";
import {serveTasks} from "./serve.js";

serveTasks(tasks);
