package dev.borough.api.base;

import dev.borough.api.ecs.Component;
import dev.borough.api.ghost.GhostField;

/** A tree, which {@link BaseSystems#TREE_GROWTH} grows. */
@Component("base:tree")
public final class Tree {
    /** Its share of its full size, up to 1. */
    @GhostField(quantization = 50)
    public float growth = 0.8f;

    /** What it gains in a second of game time. */
    public float rate = 0.0005f;

    /** In seconds since it was placed. */
    public float age;

    /** The mean age at which it dies. Each tree lives from a hundredth of that to twice as long. */
    public float lifespan = 60_000;
}
