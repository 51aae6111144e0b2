import { markOpened } from "./progress.js";

markOpened(document.body.dataset.lesson ?? "");
