package dev.borough.view.figure;

import dev.borough.api.base.Appearance;
import dev.borough.api.base.Building;
import dev.borough.api.base.Look;
import dev.borough.api.base.Motion;
import dev.borough.api.base.Tree;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Prefab;
import dev.borough.api.ecs.Query6;
import dev.borough.api.ecs.Rng;
import dev.borough.api.ecs.World;
import dev.borough.api.placeholder.Node;
import dev.borough.api.placeholder.Origin;
import dev.borough.api.placeholder.PlaceholderObjectElement;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.api.placeholder.Prefabs;
import dev.borough.api.placeholder.Strip;
import dev.borough.api.placeholder.Transform;
import dev.borough.api.possession.Pawn;
import dev.borough.api.save.CityWide;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads the figures of one world. Keep it for as long as the world, since its loops are made on first use. */
public final class Figures {
    /** Spares the work of a figure that is not wanted. */
    public interface Sieve {
        boolean wants(float x, float z, int seed, boolean isTree);
    }

    public static final Sieve ALL = (x, z, seed, isTree) -> true;

    private record Style(Appearance appearance, int traits, int color, int accent) {}

    private static final Look PLAIN = new Look();

    private final World world;
    private final Prefabs prefabs;
    private final Query6<PrefabRef, Transform, Origin, Look, Tree, Appearance> still;
    private final Query6<PrefabRef, Transform, Origin, Look, Tree, Appearance> moving;
    private final Query6<PrefabRef, Transform, Origin, Look, Strip, Appearance> outlined;

    /** By prefab, for one reading. */
    private final Long2ObjectOpenHashMap<Style> styles = new Long2ObjectOpenHashMap<>();

    public Figures(World world, Prefabs prefabs) {
        this.world = world;
        this.prefabs = prefabs;
        var points = world.query()
                .read(PrefabRef.class)
                .read(Transform.class)
                .optional(Origin.class)
                .optional(Look.class)
                .optional(Tree.class)
                .optional(Appearance.class)
                .withNone(Node.class);
        still = points.withNone(Motion.class, CityWide.class).build();
        moving = points.withAny(Motion.class, CityWide.class).build();
        outlined = world.query()
                .read(PrefabRef.class)
                .optional(Transform.class)
                .optional(Origin.class)
                .optional(Look.class)
                .optional(Strip.class)
                .optional(Appearance.class)
                .withAll(Node.class)
                .build();
    }

    /** The objects at a point that are not expected to move. */
    public void still(Sieve sieve, Consumer<Figure> each) {
        points(still, sieve, each);
    }

    public void moving(Sieve sieve, Consumer<Figure> each) {
        points(moving, sieve, each);
    }

    private void points(
            Query6<PrefabRef, Transform, Origin, Look, Tree, Appearance> query, Sieve sieve, Consumer<Figure> each) {
        styles.clear();
        query.forEach((entity, ref, at, origin, look, tree, own) -> {
            int seed = origin == null ? 0 : origin.randomSeed;
            if (sieve.wants(at.x, at.z, seed, tree != null))
                offer(
                        figure(
                                entity.handle(),
                                style(ref.prefab.handle(), own),
                                at,
                                seed,
                                look,
                                tree == null ? 1 : tree.growth,
                                null,
                                List.of()),
                        each);
        });
    }

    /** Roads, water and areas. */
    public void outlined(Consumer<Figure> each) {
        styles.clear();
        outlined.forEach((entity, ref, transform, origin, look, strip, own) -> {
            List<Node> nodes = world.buffer(entity, Node.class);
            Transform at = transform != null
                    ? transform
                    : nodes.isEmpty() ? null : Transform.at(nodes.get(0).x, nodes.get(0).y, nodes.get(0).z);
            if (at != null)
                offer(
                        figure(
                                entity.handle(),
                                style(ref.prefab.handle(), own),
                                at,
                                origin == null ? 0 : origin.randomSeed,
                                look,
                                1,
                                strip,
                                nodes),
                        each);
        });
    }

    /** What an object of a prefab would look like. For a placeholder it is its first variation. */
    public Figure of(Entity prefab, Transform at) {
        Entity shown = prefab;
        Set<Entity> seen = new HashSet<>();
        while (seen.add(shown) && world.has(shown, PlaceholderObjectElement.class))
            shown = world.buffer(shown, PlaceholderObjectElement.class).stream()
                    .map(variation -> variation.prefab)
                    .findFirst()
                    .orElse(shown);
        return figure(0, style(shown.handle(), null), at, 0, null, 1, null, List.of());
    }

    private static void offer(Figure figure, Consumer<Figure> each) {
        if (figure.shape() != Appearance.Shape.NONE && figure.isFinite()) each.accept(figure);
    }

    private Style style(long prefab, @Nullable Appearance own) {
        Style style = styles.get(prefab);
        if (style == null) {
            Entity entity = new Entity(prefab);
            style = style(
                    world.has(entity, Appearance.class) ? world.get(entity, Appearance.class) : new Appearance(),
                    traitsOf(entity));
            styles.put(prefab, style);
        }
        return own == null ? style : style(own, style.traits);
    }

    private static Style style(Appearance appearance, int traits) {
        return new Style(appearance, traits, Colors.parse(appearance.color), Colors.parse(appearance.accent));
    }

    private int traitsOf(Entity prefab) {
        if (!world.has(prefab, Prefab.class)) return 0;
        boolean isPawn = world.has(prefab, Pawn.class);
        return (world.has(prefab, Tree.class) ? Figure.TREE : 0)
                | (prefabs.of(prefab).hasTag("broadleaf") || prefabs.of(prefab).hasTag("bush") ? Figure.SEASONAL : 0)
                | (world.has(prefab, Building.class) ? Figure.BUILDING : 0)
                | (isPawn ? Figure.PAWN : 0)
                | (isPawn && world.get(prefab, Pawn.class).walks ? Figure.WALKER : 0);
    }

    private static Figure figure(
            long handle,
            Style style,
            Transform at,
            int seed,
            @Nullable Look given,
            float growth,
            @Nullable Strip strip,
            List<Node> nodes) {
        Look look = given == null ? PLAIN : given;
        Appearance appearance = style.appearance;
        Rng random = new Rng(seed);
        boolean isNatural = (appearance.shape == Appearance.Shape.ROUND || appearance.shape == Appearance.Shape.CONE)
                && (style.traits & Figure.PAWN) == 0;
        float scale = look.scale * growth * (isNatural ? 0.8f + 0.4f * random.nextFloat() : 1);
        float light = nodes.isEmpty() ? 1 + (isNatural ? 0.24f : 0.1f) * (random.nextFloat() - 0.5f) : 1;
        return new Figure(
                handle,
                look.hidden || appearance.shape == null ? Appearance.Shape.NONE : appearance.shape,
                (look.tintAmount > 0 ? style.traits & ~Figure.SEASONAL : style.traits)
                        | (strip == null ? 0 : Figure.STRIP),
                seed,
                at.x,
                at.y,
                at.z,
                at.yaw,
                strip == null ? appearance.width * scale : strip.width,
                appearance.depth * scale,
                appearance.height * scale,
                Colors.mix(Colors.lit(style.color, light), look.tint, look.tintAmount),
                style.accent,
                nodes);
    }
}
