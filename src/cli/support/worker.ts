import {tasks} from "../../lib/analysis/tasks.js";
import {serve} from "./serve.js";

export default serve(tasks);
