package dev.borough.api.possession;

import dev.borough.api.ecs.Component;

/** Makes a shot first-person. Each frame it takes the player's aim, within its limits. All are in degrees. */
@Component("base:pov_aim")
public final class PovAim {
    public float yaw;
    public float pitch;

    /** To either side. */
    public float maxYaw = 180;

    public float minPitch = -60;
    public float maxPitch = 70;
}
