import { engine } from "../engine/engine.js";
import { serve } from "./service.js";

serve(engine);
