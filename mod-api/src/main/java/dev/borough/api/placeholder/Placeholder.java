package dev.borough.api.placeholder;

import dev.borough.api.ecs.Component;

/** Tags an entity that stands in for one of the variations of its {@link PrefabRef}. */
@Component("borough:placeholder")
public final class Placeholder {}
