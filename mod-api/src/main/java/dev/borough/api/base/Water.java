package dev.borough.api.base;

import dev.borough.api.ecs.Component;

/** Tags a river or lake, on which nothing can be placed. */
@Component("base:water")
public final class Water {}
