package dev.borough.api.save;

import dev.borough.api.ecs.Component;
import dev.borough.api.ghost.GhostComponent;

/** Keeps an entity, and what it owns, in section 0, so that it is never unloaded. Give it to what moves. */
@GhostComponent
@Component("borough:city_wide")
public final class CityWide {}
