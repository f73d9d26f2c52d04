package dev.borough.api.possession;

import dev.borough.api.ecs.Component;

/** Where a camera stands, from what it follows. It is in the pawn's eyes instead if the shot has {@link PovAim}. */
@Component("base:camera_shot")
public final class CameraShot {
    /** Metres behind. */
    public float distance = 14;

    /** Metres above. */
    public float height = 6;

    /** From top to bottom, in degrees. */
    public float fieldOfView = 55;

    /** How long the camera takes to get to this shot, or to a new target of it. */
    public float blendSeconds = 0.8f;
}
