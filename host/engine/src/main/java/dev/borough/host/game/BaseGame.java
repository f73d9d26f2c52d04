package dev.borough.host.game;

import dev.borough.api.base.Appearance;
import dev.borough.api.base.BaseActions;
import dev.borough.api.base.Building;
import dev.borough.api.base.Calendar;
import dev.borough.api.base.Census;
import dev.borough.api.base.Commuter;
import dev.borough.api.base.Household;
import dev.borough.api.base.Look;
import dev.borough.api.base.Lot;
import dev.borough.api.base.Motion;
import dev.borough.api.base.Price;
import dev.borough.api.base.Road;
import dev.borough.api.base.Treasury;
import dev.borough.api.base.Tree;
import dev.borough.api.base.Tuning;
import dev.borough.api.base.Upkeep;
import dev.borough.api.base.Vacant;
import dev.borough.api.base.Water;
import dev.borough.api.base.Waypoint;
import dev.borough.api.possession.Camera;
import dev.borough.api.possession.CameraShot;
import dev.borough.api.possession.CameraTargets;
import dev.borough.api.possession.ControlRotation;
import dev.borough.api.possession.Controller;
import dev.borough.api.possession.MoveIntent;
import dev.borough.api.possession.Pawn;
import dev.borough.api.possession.PossessedBy;
import dev.borough.api.possession.Possessing;
import dev.borough.api.possession.Possessions;
import dev.borough.api.possession.PovAim;
import dev.borough.api.possession.ViewTarget;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the mod {@code base} on the class path. It is then read, checked and loaded like any other. */
final class BaseGame {
    /** Those in the API, which a mod can use whether or not the base game is there. */
    static final List<Class<?>> COMPONENTS = List.of(
            Appearance.class,
            Look.class,
            Tree.class,
            Building.class,
            Tuning.class,
            Calendar.class,
            Census.class,
            Treasury.class,
            Price.class,
            Upkeep.class,
            Road.class,
            Water.class,
            Lot.class,
            Vacant.class,
            Household.class,
            Commuter.class,
            Waypoint.class,
            Motion.class,
            Pawn.class,
            Controller.class,
            MoveIntent.class,
            ControlRotation.class,
            ViewTarget.class,
            Possessing.class,
            PossessedBy.class,
            Possessions.class,
            CameraShot.class,
            CameraTargets.class,
            PovAim.class,
            Camera.class,
            BaseActions.Place.class,
            BaseActions.Bulldoze.class,
            BaseActions.Zone.class,
            BaseActions.Possess.class,
            BaseActions.Release.class,
            BaseActions.Steer.class,
            BaseActions.View.class,
            BaseActions.LookAt.class);

    private BaseGame() {}

    /** Null if it is not there: the engine runs without it. */
    static @Nullable Path find() {
        try {
            Class<?> main = Class.forName("dev.borough.base.BaseMod", false, BaseGame.class.getClassLoader());
            return Path.of(
                    main.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (ClassNotFoundException e) {
            return null;
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
