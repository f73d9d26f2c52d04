package dev.borough.host.ecs.storage;

import dev.borough.api.ecs.Component;

/** Marks the entity that stands for the city, and holds its singletons. No query of a mod matches it. */
@Component("borough:city")
public final class CityTag {}
