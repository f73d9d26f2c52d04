package dev.borough.api.placeholder;

import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ghost.GhostField;

/** What an object remembers of the {@link CreationDefinition} that it was made from. */
@Component("borough:origin")
public final class Origin {
    /** The placeholder prefab that picked it, or none. */
    @GhostField
    public Entity placeholder = Entity.NONE;

    /** Varies the object's looks. */
    @GhostField
    public int randomSeed;

    public int flags;
}
