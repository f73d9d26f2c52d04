package dev.borough.api.placeholder;

import dev.borough.api.ecs.Component;

/**
 * Add this to an object to have its placeholder picked again, by the weights, themes and conditions that hold now. If
 * the same prefab wins, or the object came from no placeholder, it stays as it is.
 */
@Component("borough:pick_again")
public final class PickAgain {}
