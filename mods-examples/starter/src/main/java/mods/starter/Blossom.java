package mods.starter;

import dev.borough.api.ecs.Component;

/** A tree is in flower. data/trees.json gives it to each pink tree. */
@Component("blossom")
public final class Blossom {
    public float secondsLeft = 10;
}
