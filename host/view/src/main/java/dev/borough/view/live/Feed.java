package dev.borough.view.live;

import dev.borough.api.ecs.Entity;
import dev.borough.api.placeholder.PrefabInfo;
import dev.borough.api.placeholder.Transform;
import dev.borough.api.possession.Camera;
import dev.borough.api.possession.Pawn;
import dev.borough.api.possession.Possessing;
import dev.borough.api.possession.ViewTarget;
import dev.borough.host.game.Inspector;
import dev.borough.host.game.Overlay;
import dev.borough.view.figure.Colors;
import dev.borough.view.figure.Figure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Keeps one page's picture up to date. What moves is sent often, and the rest is looked over now and then, and sent where it differs. */
final class Feed {
    private static final long MOVERS_NANOS = 60_000_000;
    private static final long SWEEP_NANOS = 700_000_000;

    /** After a sweep, the city has this many times as long to itself. */
    private static final int REST = 8;

    private static final int MOST_FIGURES = 600_000;
    private static final int MOST_MARKS = 4000;
    private static final int FADED = 0xc9c9c4;

    private final Tab tab;
    private Tiles tiles = new Tiles(new int[0]);
    private String overlay = "";
    boolean wantsSketches;

    private boolean hasLooked;
    private boolean isReady = true;
    private long nextMovers = System.nanoTime();
    private long nextSweep = nextMovers;
    private long restsUntil = nextMovers;

    private long shownTick = -1;
    private boolean isStale = true;

    // What the page has. Only the tab's thread uses these.
    private Map<Long, byte[]> sentTiles = Map.of();
    private byte[] sentOutlines = {};

    Feed(Tab tab) {
        this.tab = tab;
    }

    void look(Request view) {
        tiles = new Tiles(view.tiles);
        hasLooked = true;
        overlay = view.overlay;
        wantsSketches = view.sketches;
        touch();
    }

    /** Something has changed that the player will want to see at once. */
    void touch() {
        isStale = true;
    }

    void acknowledge() {
        isReady = true;
    }

    boolean isReady() {
        return isReady;
    }

    void update(Stage stage, int tabs) {
        long now = System.nanoTime();
        long tick = stage.city.ticks();
        Optional<Camera> camera = stage.ofController(Camera.class).filter(own -> own.isFollowing);
        boolean sweeps = now - restsUntil >= 0 && (isStale || now - nextSweep >= 0);
        if (!isReady || !hasLooked || !(sweeps || camera.isPresent() || (tick != shownTick && now - nextMovers >= 0)))
            return;
        isReady = false;
        shownTick = tick;
        nextMovers = now + MOVERS_NANOS;
        Optional<Overlay> shown = stage.inspector.overlays().stream()
                .filter(each -> each.id().equals(overlay))
                .findFirst();
        UnaryOperator<Figure> paint = shown.filter(each -> !each.isGrid())
                .map(each -> painter(each, stage.inspector.shares(each)))
                .orElse(UnaryOperator.identity());
        if (sweeps) {
            sweep(stage, paint);
            shown.filter(Overlay::isGrid)
                    .map(grid -> Packets.raster(stage.inspector.raster(grid)))
                    .ifPresent(raster -> tab.later(() -> tab.write(raster)));
            isStale = false;

            nextSweep = now + SWEEP_NANOS;
            restsUntil = now + (System.nanoTime() - now) * REST * tabs;
        }
        List<Figure> movers = new ArrayList<>();
        stage.figures.moving((x, z, seed, isTree) -> tiles.isNear(x, z), figure -> movers.add(paint.apply(figure)));
        tab.later(() -> tab.write(Packets.movers(movers)));
        tab.send("picture", Picture.of(stage, camera, wantsSketches));
    }

    /** It ends what is sent at one time. */
    private record Picture(
            long tick,
            @Nullable Camera camera,
            int pawn,
            boolean walks,
            float heading,
            String shot,
            List<Inspector.Mark> marks) {
        static Picture of(Stage stage, Optional<Camera> camera, boolean sketches) {
            Entity pawn =
                    stage.ofController(Possessing.class).map(link -> link.pawn).orElse(Entity.NONE);
            return new Picture(
                    stage.city.ticks(),
                    camera.orElse(null),
                    Packets.numberOf(pawn.handle()),
                    stage.find(pawn, Pawn.class).filter(own -> own.walks).isPresent(),
                    stage.find(pawn, Transform.class).map(at -> at.yaw).orElse(0f),
                    stage.ofController(ViewTarget.class)
                            .flatMap(view -> stage.prefabOf(view.shot))
                            .map(PrefabInfo::id)
                            .orElse(""),
                    sketches
                            ? stage.inspector.sketches().stream()
                                    .limit(MOST_MARKS)
                                    .toList()
                            : List.of());
        }
    }

    /** Objects that have no such value fade. */
    private static UnaryOperator<Figure> painter(Overlay overlay, ToDoubleFunction<Entity> shares) {
        List<Integer> ramp = overlay.ramp();
        return figure -> {
            float step = (float) shares.applyAsDouble(new Entity(figure.handle())) * (ramp.size() - 1);
            int below = Math.min((int) step, ramp.size() - 2);
            return figure.changed(
                    1,
                    Float.isNaN(step)
                            ? Colors.mix(figure.color(), FADED, 0.75f)
                            : Colors.mix(ramp.get(below), ramp.get(below + 1), step - below));
        };
    }

    private void sweep(Stage stage, UnaryOperator<Figure> paint) {
        Tiles wanted = tiles;
        List<Figure> still = new ArrayList<>();
        stage.figures.still(wanted, figure -> {
            if (still.size() < MOST_FIGURES) still.add(paint.apply(figure));
        });
        List<Figure> outlined = new ArrayList<>();
        stage.figures.outlined(figure -> outlined.add(paint.apply(figure)));
        tab.later(() -> {
            outlined.sort(Figure.ORDER);
            byte[] outlines = Packets.outlines(outlined);
            if (!Arrays.equals(outlines, sentOutlines)) tab.write(outlines);
            sentOutlines = outlines;
            Map<Long, byte[]> packets = wanted.pack(still);
            packets.forEach((key, packet) -> {
                if (!Arrays.equals(packet, sentTiles.get(key))) tab.write(packet);
            });
            sentTiles = packets;
            tab.send(
                    "tiles",
                    packets.keySet().stream()
                            .map(key -> (key >> 32) + "," + key.intValue())
                            .toList());
        });
    }
}
