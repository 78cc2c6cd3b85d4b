import {brownianStudy} from "./brownian.js";
import {hardCoreStudy} from "./hard-core.js";

/** The longer simulations, each a function of its seed. */
export const studyTasks = {brownian: brownianStudy, hardCore: hardCoreStudy};

export type StudyTasks = typeof studyTasks;

export type Studies = {[Name in keyof StudyTasks]: ReturnType<StudyTasks[Name]>};
