import { getPreflight } from "./get_preflight.ts";
import { getProfileChoices } from "./get_profile_choices.ts";
import { listProfiles } from "./list_profiles.ts";
import { saveGenerationProfile } from "./save_generation_profile.ts";

export const profilesCommands = [getPreflight, getProfileChoices, saveGenerationProfile, listProfiles] as const;
