package dev.borough.api.placeholder;

import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Entity;

/**
 * A request for an object. Create an entity with this, and with an {@link ObjectDefinition}, a {@link Transform} or {@link Node}s. By the end
 * of the tick or frame that same entity has become the object. Components that you gave it stay, and win over the prefab's. If the
 * prefab is a placeholder, one of its variations is picked.
 *
 * <p>The entity is destroyed instead if a hook vetoes it, {@link #prefab} is no prefab, its owner is gone, or no variation can win.
 */
@Component("borough:creation_definition")
public final class CreationDefinition {
    /** A flag that is set by default and copied to {@link Origin}. Previews make no entities, so clearing it changes nothing else. */
    public static final int PERMANENT = 1;

    /** A flag: the object came from the map or from a placeholder. */
    public static final int NATIVE = 2;

    /** A flag: the object is one of the sub-objects of its owner's prefab. */
    public static final int SUB_OBJECT = 4;

    public Entity prefab = Entity.NONE;
    public Entity owner = Entity.NONE;

    /** The placeholder prefab that picked {@link #prefab}, or none. */
    public Entity placeholder = Entity.NONE;

    public int flags = PERMANENT;

    /** Left at 0, it is drawn from the city's seed. */
    public int randomSeed;

    public Source source = Source.SYSTEM;

    public static CreationDefinition of(Entity prefab) {
        CreationDefinition definition = new CreationDefinition();
        definition.prefab = prefab;
        return definition;
    }

    /** Who asked for an object. */
    public enum Source {
        MAP,
        PLACEHOLDER,
        SUB_OBJECT,
        PLAYER,
        SYSTEM
    }
}
