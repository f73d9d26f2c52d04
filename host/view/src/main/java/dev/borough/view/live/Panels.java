package dev.borough.view.live;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import dev.borough.api.base.Appearance;
import dev.borough.api.base.Building;
import dev.borough.api.base.Calendar;
import dev.borough.api.base.Census;
import dev.borough.api.base.Price;
import dev.borough.api.base.Treasury;
import dev.borough.api.ecs.Entity;
import dev.borough.api.placeholder.PrefabInfo;
import dev.borough.api.placeholder.Transform;
import dev.borough.api.possession.Pawn;
import dev.borough.host.game.Inspector;
import dev.borough.host.game.ModInfo;
import dev.borough.host.game.Overlay;
import dev.borough.host.game.Report;
import dev.borough.host.game.SiteFacts;
import dev.borough.host.game.action.ActionInfo;
import dev.borough.host.problem.Problem;
import dev.borough.view.figure.Figure;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the page's controls and panels show. */
final class Panels {
    private static final int MOST_PROBLEMS = 200;

    private Panels() {}

    record Choice(String id, String name, List<String> tags, int price) {}

    /** Where a page first looks: at the buildings, or else at the map. */
    record Middle(double x, double z, double span) {
        static Middle of(Stage stage) {
            DoubleSummaryStatistics xs = new DoubleSummaryStatistics();
            DoubleSummaryStatistics zs = new DoubleSummaryStatistics();
            stage.world
                    .query()
                    .read(Transform.class)
                    .withAll(Building.class)
                    .build()
                    .forEach(at -> {
                        xs.accept(at.x);
                        zs.accept(at.z);
                    });
            if (xs.getCount() > 0 && Double.isFinite(xs.getSum() + zs.getSum()))
                return new Middle(xs.getAverage(), zs.getAverage(), xs.getMax() - xs.getMin());
            Inspector.Bounds map = stage.inspector.bounds();
            return new Middle(
                    (map.minX() + map.maxX()) / 2, (map.minZ() + map.maxZ()) / 2, 2 * (map.maxX() - map.minX()));
        }
    }

    /** What changes only with the mods. */
    record Catalogue(
            String name,
            int tileMetres,
            boolean streams,
            boolean isGuest,
            Middle middle,
            List<ActionInfo> actions,
            List<Choice> prefabs,
            List<Overlay> overlays,
            List<ModInfo> mods,
            List<Trouble> problems) {}

    record Trouble(
            String code,
            String severity,
            @Nullable String mod,
            String message,
            @Nullable String fix,
            List<String> where) {}

    /** @param costs the nanoseconds that each system has taken so far, by its id */
    record Status(
            long tick,
            int speed,
            @Nullable Calendar calendar,
            @Nullable Census census,
            @Nullable Treasury treasury,
            Map<String, Long> costs) {}

    /** @param line as {@code --objects} has it */
    record Details(String name, JsonElement line, @Nullable SiteFacts why, boolean isPawn, Figure box) {}

    /** @param more problems that no city has, since they kept it from starting */
    static Catalogue catalogue(Stage stage, List<Problem> more) {
        Report report = stage.city.report();
        return new Catalogue(
                stage.inspector.mapName(),
                Tiles.METRES,
                stage.inspector.streams(),
                stage.isGuest(),
                Middle.of(stage),
                stage.city.actions(),
                stage.city.prefabs().all().stream()
                        .filter(prefab -> isSeen(stage, prefab))
                        .map(prefab -> new Choice(
                                prefab.id(),
                                stage.inspector.nameOf(prefab),
                                prefab.tags(),
                                stage.find(prefab.entity(), Price.class)
                                        .map(price -> price.amount)
                                        .orElse(0)))
                        .toList(),
                stage.inspector.overlays(),
                report.mods(),
                Stream.concat(more.stream(), report.problems().stream())
                        .sorted(Comparator.comparing(problem -> !problem.isError()))
                        .limit(MOST_PROBLEMS)
                        .map(Panels::trouble)
                        .toList());
    }

    /** A player has no use for one that is only data. */
    private static boolean isSeen(Stage stage, PrefabInfo prefab) {
        return !prefab.tags().isEmpty() || stage.world.has(prefab.entity(), Appearance.class);
    }

    private static Trouble trouble(Problem problem) {
        List<String> where = problem.frames().isEmpty()
                ? Stream.ofNullable(problem.place()).map(Object::toString).toList()
                : problem.frames();
        return new Trouble(
                problem.code().id(), problem.severity(), problem.mod(), problem.message(), problem.fix(), where);
    }

    static Status status(Stage stage, int speed) {
        Entity city = stage.world.city();
        Map<String, Long> costs = new LinkedHashMap<>();
        stage.city.costs().stream()
                .filter(cost -> cost.runs() > 0)
                .forEach(cost -> costs.put(cost.system(), cost.nanos()));
        return new Status(
                stage.city.ticks(),
                speed,
                stage.find(city, Calendar.class).orElse(null),
                stage.find(city, Census.class).orElse(null),
                stage.find(city, Treasury.class).orElse(null),
                costs);
    }

    /** Empty unless it is an object that is loaded. */
    static Optional<Details> details(Stage stage, Entity object) {
        return stage.prefabOf(object)
                .map(prefab -> new Details(
                        stage.inspector.nameOf(prefab),
                        JsonParser.parseString(stage.inspector.describe(object)),
                        stage.inspector.whyPicked(object).orElse(null),
                        stage.world.has(object, Pawn.class),
                        stage.figures.of(
                                prefab.entity(),
                                stage.find(object, Transform.class).orElseGet(Transform::new))));
    }
}
