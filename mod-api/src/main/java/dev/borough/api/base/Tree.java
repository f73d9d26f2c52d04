package dev.borough.api.base;

import dev.borough.api.ecs.Component;

/** A tree, which {@link BaseSystems#TREE_GROWTH} grows. */
@Component("base:tree")
public final class Tree {
    /** Its share of its full size, up to 1. */
    public float growth = 0.8f;

    /** What it gains in a second of game time. */
    public float rate = 0.0005f;
}
