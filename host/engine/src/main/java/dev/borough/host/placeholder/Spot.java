package dev.borough.host.placeholder;

import static java.util.Objects.requireNonNull;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Rng;
import dev.borough.api.placeholder.Node;
import dev.borough.api.placeholder.Placeholders;
import dev.borough.api.placeholder.PrefabInfo;
import dev.borough.api.placeholder.Site;
import dev.borough.host.data.Named;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Column;
import dev.borough.host.ecs.type.Mix;
import dev.borough.host.problem.Ids;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The {@link Site} that one thread is deciding. It moves along a chunk, and reads only what a hook asks for. */
final class Spot implements Site {
    final Pass pass;
    final Chunk chunk;

    /** The key of the hook that is running. */
    long hook;

    private final Parts parts;
    private final float @Nullable [] xs;
    private final float @Nullable [] ys;
    private final float @Nullable [] zs;
    private int row;
    private long owner;
    private @Nullable Named placeholder;
    private @Nullable Named theme;
    private boolean isThemed;
    private @Nullable Node centre;

    /** @param position the component that has the rows' x, y and z, unless the chunk lacks it */
    Spot(Pass pass, Chunk chunk, Column<?> position) {
        this.pass = pass;
        this.chunk = chunk;
        parts = pass.parts;
        boolean placed = chunk.archetype().has(position.type);
        xs = placed ? (float[]) position.field(chunk, "x") : null;
        ys = placed ? (float[]) position.field(chunk, "y") : null;
        zs = placed ? (float[]) position.field(chunk, "z") : null;
    }

    void moveTo(int newRow, Named newPlaceholder, long newOwner) {
        row = newRow;
        owner = newOwner;
        if (placeholder != newPlaceholder) placeholder = newPlaceholder;
        isThemed = false;
        centre = null;
    }

    Entity entity() {
        return parts.storage.entity(chunk, row);
    }

    long stableId() {
        return chunk.stableIds[row];
    }

    /** Null unless this is the site that is being explained. */
    @Nullable
    Watch watch() {
        return parts.watch != null && parts.watch.follows(this) ? parts.watch : null;
    }

    /** All that a draw knows of the site. */
    long key() {
        return Mix.of(parts.world.clock.seed, stableId());
    }

    int freshSeed() {
        return (int) key();
    }

    /** Asks the hooks the first time. A hook that asks in turn gets the answer so far. */
    @Nullable
    Named currentTheme() {
        if (pass.hooks.themes.isEmpty()) return pass.theme;
        if (isThemed) return theme;
        isThemed = true;
        theme = pass.theme;
        long asking = hook;
        for (Hook<Placeholders.ThemeHook> themeHook : pass.hooks.themes) {
            if (themeHook.covers(placeholder())) ask(themeHook);
        }
        hook = asking;
        return theme;
    }

    private void ask(Hook<Placeholders.ThemeHook> themeHook) {
        try {
            hook = themeHook.key;
            String id =
                    requireNonNull(themeHook.code.themeAt(this), "it returned null: return site.theme() for no change");
            themeHook.returned();
            if (id.equals(theme())) return;
            theme = parts.prefabs.requireTheme(Ids.qualify(themeHook.mod, id));
            Watch watch = watch();
            if (watch != null) watch.note(themeHook, "set the theme to " + theme);
        } catch (Throwable thrown) {
            throw themeHook.failure(thrown);
        }
    }

    private Node centre() {
        if (centre != null) return centre;
        List<Node> nodes = parts.node.list(entity());
        ToDoubleFunction<ToDoubleFunction<Node>> mean =
                axis -> nodes.stream().mapToDouble(axis).average().orElse(0);
        centre = Node.at((float) mean.applyAsDouble(node -> node.x), (float) mean.applyAsDouble(node -> node.y), (float)
                mean.applyAsDouble(node -> node.z));
        return centre;
    }

    @Override
    public float x() {
        return xs != null ? xs[row] : centre().x;
    }

    @Override
    public float y() {
        return ys != null ? ys[row] : centre().y;
    }

    @Override
    public float z() {
        return zs != null ? zs[row] : centre().z;
    }

    @Override
    public Named placeholder() {
        return requireNonNull(placeholder);
    }

    @Override
    public Entity owner() {
        return new Entity(owner);
    }

    @Override
    public String theme() {
        Named current = currentTheme();
        return current == null ? "" : current.id();
    }

    @Override
    public List<Entity> areas() {
        return pass.areas().at(x(), z(), entity());
    }

    @Override
    public boolean isIn(PrefabInfo area) {
        return areas().stream()
                .map(parts.prefabRef::find)
                .anyMatch(ref -> ref != null && ref.prefab.equals(area.entity()));
    }

    @Override
    public Rng random() {
        return new Rng(Mix.of(key(), hook));
    }
}
