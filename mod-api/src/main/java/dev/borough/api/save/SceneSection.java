package dev.borough.api.save;

import dev.borough.api.ecs.Component;

/** On a section's meta entity. The engine writes it, and pays no heed to what a mod writes. */
@Component("borough:scene_section")
public final class SceneSection {
    /** Section 0 holds what is city-wide, and stays loaded. Each other is one cell of the map. */
    public int index;

    public float minX;
    public float minZ;
    public float maxX;
    public float maxZ;

    /** How many entities it held when it was made, or last unloaded. */
    public int entities;

    public State state = State.LOADED;

    /** From a place to the nearest point of its bounds, in metres. */
    public float distanceTo(float x, float z) {
        float dx = Math.max(0, Math.max(minX - x, x - maxX));
        float dz = Math.max(0, Math.max(minZ - z, z - maxZ));
        return (float) Math.sqrt(dx * dx + dz * dz);
    }

    /** It changes at the start of a tick. */
    public enum State {
        UNLOADED,
        REQUESTED,
        LOADING,
        LOADED,
        UNLOAD_REQUESTED,
        /** It could not be read. Take the request away and make it again to try once more. */
        FAILED
    }
}
