package dev.borough.app;

import dev.borough.host.game.City;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.Text;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;

/** Streaming, and where a player would be looking meanwhile. */
final class Route {
    @Option(
            names = "--stream",
            description = "Keep only the sections near the viewpoint loaded. The rest are not simulated.")
    boolean streams;

    @Option(
            names = "--look-at",
            paramLabel = "X,Z",
            description = "The viewpoint. Given several times, it moves through them as the ticks run.")
    private List<String> places = List.of();

    private List<float[]> points = List.of();

    void check() {
        points = places.stream().map(Route::parse).toList();
    }

    private static float[] parse(String place) {
        Matcher numbers = Pattern.compile(" *(-?\\d{1,6}(?:\\.\\d+)?) *, *(-?\\d{1,6}(?:\\.\\d+)?) *")
                .matcher(place);
        if (numbers.matches())
            return new float[] {Float.parseFloat(numbers.group(1)), Float.parseFloat(numbers.group(2))};
        throw Problem.error(Code.USAGE, "--look-at cannot be " + Text.quote(place))
                .withFix("give x and z in metres, as in 1200,800")
                .toException();
    }

    /** @param share of the way, from 0 to 1 */
    void follow(City city, double share) {
        if (points.isEmpty() || (points.size() == 1 && share > 0)) return;
        double along = share * (points.size() - 1);
        float[] from = points.get((int) along);
        float[] to = points.get(Math.min((int) along + 1, points.size() - 1));
        float part = (float) (along % 1);
        city.lookAt(from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part);
    }
}
