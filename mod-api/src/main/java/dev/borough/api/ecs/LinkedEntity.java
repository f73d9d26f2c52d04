package dev.borough.api.ecs;

/** An entity that {@link CommandBuffer#instantiate} copies along with the one that holds this buffer. */
@Component(value = "borough:linked_entity", buffer = true)
public final class LinkedEntity {
    public Entity entity = Entity.NONE;

    public static LinkedEntity of(Entity entity) {
        LinkedEntity link = new LinkedEntity();
        link.entity = entity;
        return link;
    }
}
