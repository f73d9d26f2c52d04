package dev.borough.api.ghost;

import dev.borough.api.ecs.Component;

/** The player whose ghost this is. */
@Component("borough:ghost_owner")
public final class GhostOwner {
    @GhostField
    public int player;

    public static GhostOwner of(int player) {
        GhostOwner owner = new GhostOwner();
        owner.player = player;
        return owner;
    }
}
