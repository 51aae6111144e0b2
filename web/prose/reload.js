// Only a course that is served from its folder has this script.
import { watchCourse } from "./revisions.js";

watchCourse(() => location.reload(), document.body.dataset.revision);
