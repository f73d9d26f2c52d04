package dev.borough.host.ecs.storage;

import dev.borough.api.ecs.Component;

/** Marks the meta entity of the scene or of a section. Those tell of the city, so they are neither counted nor hashed. */
@Component("borough:section")
public final class SectionTag {}
