package dev.borough.api.save;

import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Entity;

/** The meta entity of each of a {@link Scene}'s sections, by index. */
@Component(value = "borough:resolved_section_entity", buffer = true)
public final class ResolvedSectionEntity {
    public Entity section = Entity.NONE;
}
