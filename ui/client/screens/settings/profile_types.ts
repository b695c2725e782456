import type { Arguments, Result } from "../../studio/api.ts";

export type Profile = Result<"list_profiles">["profiles"][number];
export type HostChoices = Result<"get_profile_choices">;
export type ProfileEdit = Omit<Arguments<"save_generation_profile">, "name">;
