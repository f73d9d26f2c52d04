// The page only shows, and sends what the player does. Each module listens to the socket for its own part.
import "./input.js";
import "./mods.js";
import "./movers.js";
import "./outlines.js";
import "./overlays.js";
import "./sketches.js";
import { start } from "./scene.js";
import { connect } from "./socket.js";

start();
connect();
