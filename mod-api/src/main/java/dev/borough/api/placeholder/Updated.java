package dev.borough.api.placeholder;

import dev.borough.api.ecs.Component;

/** Tags a new or changed object until the end of the tick or frame. The placeholders under it get resolved. */
@Component("borough:updated")
public final class Updated {}
