import {serveTasks} from "../workers/serve.js";
import {identityTasks} from "./identities-tasks.js";

serveTasks(identityTasks);
