/** Short forms whose full stop ends no sentence, as the alternatives of a pattern. */
export const SHORT_FORMS = "Mrs?|Ms|Dr|St|Mt|Lt|Sgt|Capt|Col|Gen|Prof|Mme|Mlle|vs";
