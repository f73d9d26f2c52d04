package dev.borough.host.placeholder;

import dev.borough.api.ecs.Entity;
import dev.borough.api.placeholder.Deleted;
import dev.borough.api.placeholder.Owner;
import dev.borough.api.placeholder.Updated;
import dev.borough.host.ecs.storage.Archetype;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Filter;
import dev.borough.host.ecs.storage.Storage;
import java.util.List;

/** Destroys what is deleted or has lost its owner, and strips {@link Updated}. With nothing to do it makes no garbage. */
final class CleanUp {
    private final Parts parts;
    private final Owners owners;
    private final Filter deleted;
    private final Filter updated;
    private final Filter owned;
    private final int[] rows = new int[Chunk.ROWS];

    // When owners were last checked: an entity can lose its owner only to a destruction or to a write.
    private long released = -1;
    private long version;

    CleanUp(Parts parts, Owners owners) {
        this.parts = parts;
        this.owners = owners;
        deleted = Filter.of(parts.storage, List.of(Deleted.class), List.of());
        updated = Filter.of(parts.storage, List.of(Updated.class), List.of());
        owned = Filter.of(parts.storage, List.of(Owner.class), List.of());
    }

    void run() {
        if (!deleted.isEmpty()) deleted.chunks().forEach(this::destroy);
        if (hasOrphans()) destroyOrphans();
        if (!updated.isEmpty())
            updated.chunks().forEach(chunk -> parts.tag(chunk, Storage.ALL_ROWS, chunk.size(), parts.updated, false));
        released = parts.storage.slots.released();
        version = parts.storage.version();
    }

    /** The city's own entity and its prefabs only lose the tag. */
    private void destroy(Chunk chunk) {
        if (chunk.archetype().isReserved) parts.tag(chunk, Storage.ALL_ROWS, chunk.size(), parts.deleted, false);
        else parts.storage.destroy(chunk, Storage.ALL_ROWS, chunk.size());
    }

    private boolean hasOrphans() {
        boolean destroyed = parts.storage.slots.released() != released;
        List<Filter.Match> matches = owned.matches();
        for (int m = 0; m < matches.size(); m++) {
            Archetype archetype = matches.get(m).archetype;
            for (int c = 0; c < archetype.chunkCount(); c++) {
                Chunk chunk = archetype.chunk(c);
                if ((destroyed || chunk.get(parts.owner.type).version > version) && hasOrphans(chunk)) return true;
            }
        }
        return false;
    }

    private boolean hasOrphans(Chunk chunk) {
        long[] handles = (long[]) parts.owner.field(chunk, "entity");
        for (int row = 0; row < chunk.size(); row++) {
            if (handles[row] != 0 && !parts.storage.exists(new Entity(handles[row]))) return true;
        }
        return false;
    }

    private void destroyOrphans() {
        for (Chunk chunk : owners.survey()) {
            int count = 0;
            for (int row = 0; row < chunk.size(); row++) {
                if (owners.top(chunk, row) == Owners.GONE) rows[count++] = row;
            }
            if (count > 0) parts.storage.destroy(chunk, rows, count);
        }
    }
}
