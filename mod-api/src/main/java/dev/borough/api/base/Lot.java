package dev.borough.api.base;

import dev.borough.api.ecs.Component;

/** Tags a piece of ground the size of its {@link Appearance}, which no other lot may overlap. */
@Component("base:lot")
public final class Lot {}
