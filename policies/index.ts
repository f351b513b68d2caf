import { servePack } from "./engine/serve";

servePack();
