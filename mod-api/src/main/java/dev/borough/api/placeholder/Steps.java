package dev.borough.api.placeholder;

/**
 * The ids of the engine's {@code LOAD} systems, in the order in which they furnish a new city. Each one's commands play
 * back before the next. A mod's {@code LOAD} system runs after them all, unless it asks to run {@code before} one.
 */
public final class Steps {
    /** Turns the map's definitions into objects. */
    public static final String MAP_OBJECTS = "borough:map_objects";

    /** Replaces placeholders with definitions, except those whose top-most owner is an object. */
    public static final String PLACEHOLDERS = "borough:placeholders";

    /** Turns those definitions into objects. */
    public static final String CREATE_OBJECTS = "borough:create_objects";

    /** Resolves the placeholders under {@link Updated} owners, until none is left. */
    public static final String OWNED_PLACEHOLDERS = "borough:owned_placeholders";

    /** Destroys what is {@link Deleted} or has lost its owner, and strips {@link Updated}. */
    public static final String CLEAN_UP = "borough:clean_up";

    /** Sorts a new city by section. A handle from before this step is good afterwards only if it is kept in a component, or by a system. */
    public static final String SECTIONS = "borough:sections";

    private Steps() {}
}
