// For a page with no mesh, which can do with a smaller download.

import { createEngine } from "../engine/basic-core.js";
import templates from "../engine/messages.js";
import { serve } from "./service.js";

serve(createEngine(templates));
