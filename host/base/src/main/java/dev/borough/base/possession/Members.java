package dev.borough.base.possession;

import dev.borough.api.ecs.Each;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Query0;
import java.util.ArrayList;
import java.util.List;

/** The entities of a query that seldom changes, as an array that is made anew only when it has. */
final class Members {
    private final Query0 query;
    private Entity[] entities = new Entity[0];
    private int index;
    private boolean isStale;

    private final Each.Of1<Entity> compare = entity -> isStale |= entities[index++].handle() != entity.handle();

    Members(Query0 query) {
        this.query = query;
    }

    Entity[] now() {
        index = 0;
        isStale = query.count() != entities.length;
        if (!isStale) query.forEach(compare);
        if (isStale) {
            List<Entity> found = new ArrayList<>();
            query.forEach(found::add);
            entities = found.toArray(Entity[]::new);
        }
        return entities;
    }
}
