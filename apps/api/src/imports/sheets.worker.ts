import { differences, type SeasonFacts, seasonOf, writeSeasonFile } from "@pitboard/rules-core";
import { withinDeadline } from "./deadline";
import { proposeChange, proposeSeasons, type SheetJob } from "./propose";
import { readUpload } from "./read-upload";

export const tabs = withinDeadline(readUpload);

export const season = withinDeadline((job: SheetJob): SeasonFacts => proposeChange(job).season);

export const seasons = withinDeadline((job: SheetJob): { season: SeasonFacts; year?: number }[] =>
  proposeSeasons(job).map(({ season, year }) => ({ season, year })),
);

export const filePreviews = withinDeadline((job: SheetJob) =>
  proposeSeasons(job).map(({ season, ...remarks }) => ({ ...remarks, file: writeSeasonFile(season) })),
);

export const differencesPreview = withinDeadline((job: SheetJob) => {
  const { season, ...remarks } = proposeChange(job);
  return { differences: differences(seasonOf(job.into), season), ...remarks };
});
