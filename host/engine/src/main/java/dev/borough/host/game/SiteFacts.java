package dev.borough.host.game;

import dev.borough.api.placeholder.SpawnableObjectData;
import dev.borough.host.data.MergedData;
import dev.borough.host.data.Named;
import dev.borough.host.json.Json;
import dev.borough.host.placeholder.Watch;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.Text;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why a site got its object.
 *
 * @param theme the theme there, or empty
 * @param picks the placeholder's, and then that of each nested placeholder that won
 * @param changes what {@code themeAt} and {@code onCreation} hooks did there, in words
 * @param result the prefab that stands there, or null if nothing does
 */
public record SiteFacts(
        String site,
        String theme,
        List<Pick> picks,
        List<String> changes,
        @Nullable String result) {
    /** The draw among one placeholder's variations. The winner is null if none could win. */
    public record Pick(
            String placeholder,
            List<Variation> candidates,
            @Nullable String winner) {}

    /**
     * One candidate.
     *
     * @param unmet why it is not eligible, or null
     * @param weights the weight that it came with, and then each that a hook changed it to
     * @param chance from 0 to 1
     */
    public record Variation(
            String prefab, String name, @Nullable String unmet, List<Weight> weights, double chance) {}

    /** A weight, and the mod whose data, set-up or hook gave it. With no mod it is the default, or what a system wrote. */
    public record Weight(int weight, @Nullable String mod, String how) {}

    static SiteFacts of(Watch watch, Session session) {
        String site = watch.site;
        if (!watch.wasSeen()) {
            throw Problem.error(Code.USAGE, "nothing was placed at the site " + Text.quote(site))
                    .withFix("give an object's key, a scatter's key and index as in wood#12, or an id from --objects")
                    .toException();
        }
        List<Pick> picks = watch.draws().stream()
                .map(draw -> new Pick(
                        draw.list().id(),
                        draw.entrants().stream()
                                .map(entrant -> variation(draw.list(), entrant, session))
                                .toList(),
                        idOf(draw.winner())))
                .toList();
        return new SiteFacts(site, watch.theme(), picks, watch.changes(), idOf(watch.result()));
    }

    private static @Nullable String idOf(@Nullable Named prefab) {
        return prefab == null ? null : prefab.id();
    }

    private static Variation variation(Named list, Watch.Entrant entrant, Session session) {
        List<Weight> weights = new ArrayList<>(List.of(origin(list, entrant, session.content.data)));
        entrant.adjustments().forEach(step -> weights.add(new Weight(step.weight(), step.mod(), "adjustWeight hook")));
        Named prefab = entrant.prefab();
        return new Variation(
                prefab.id(),
                prefab.name(session.roster.choices.language()),
                entrant.unmet(),
                weights,
                entrant.chance());
    }

    private static Weight origin(Named list, Watch.Entrant entrant, MergedData data) {
        int weight = entrant.weight();
        Json given = data.weightIn(list.id(), entrant.prefab().id()).orElse(null);
        if (weight != (given == null ? new SpawnableObjectData().probability : given.whole(0, Integer.MAX_VALUE, 0)))
            return new Weight(weight, null, "written by a system");
        return given == null
                ? new Weight(weight, null, "default")
                : new Weight(weight, given.source.mod, given.source.file + ":" + given.line());
    }
}
