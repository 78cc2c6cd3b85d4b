import {experimentTasks} from "../../../src/lib/analysis/experiment-tasks.js";
import {serveTasks} from "../../workers/serve.js";

serveTasks(experimentTasks);
