package dev.borough.api.ghost;

import dev.borough.api.ecs.Component;

/** On a prefab: how its objects are sent. They are without it too, with these defaults. */
@Component(value = "borough:ghost", prefabOnly = true)
public final class Ghost {
    /** Its priority is this, times the frames since it was last sent, and less the further it is from what the player looks at. */
    public int importance = 1;

    /** Whether it costs nothing while it does not change. If not, it is in every snapshot that has room. */
    public boolean staticOptimization = true;

    /** Whether its {@link GhostOwner} predicts it. An entity that is no object is predicted by its owner too. */
    public boolean ownerPredicted;

    /** Whether every guest predicts it, unless a {@linkplain Ghosts#classify classifier} decides. */
    public boolean predicted;

    /** Whether all that it owns travels with it, in one packet and with its importance. */
    public boolean group;
}
