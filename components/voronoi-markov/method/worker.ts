import {studyTasks} from "../../../src/lib/voronoi/studies/tasks.js";
import {serveTasks} from "../../workers/serve.js";

serveTasks(studyTasks);
