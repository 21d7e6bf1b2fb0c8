# Italian, model-translated.
limit_list_length: La lunghezza di una lista
limit_expanded_file: La dimensione di un file con gli alias scritti per esteso
limit_nesting: La profondità di annidamento
limit_file_values: Il numero di valori in un file
limit_scalar_length: La lunghezza di un testo o di un'espressione
limit_extends_depth: La profondità di `extends`
limit_parts: Il numero di parti di un regolamento
limit_bots: Il numero di bot
limit_merged_values: Il numero di valori nelle regole
limit_text_length: La lunghezza di un testo
limit_rule_depth: La profondità delle regole che usano altre regole
limit_expression_length: La lunghezza di un'espressione
limit_expression_depth: La profondità di un'espressione
limit_type_depth: La profondità delle liste dentro altre liste
limit_value_size: La dimensione di un singolo valore
limit_fields: Il numero di campi
limit_number: Un numero
limit_file_bytes: La dimensione in byte di un file
limit_workbook_bytes: La dimensione in byte di un file .xlsx estratto
limit_save_bytes: La dimensione in byte di un salvataggio
limit_save_lines: Il numero di righe di un salvataggio
limit_images: Il numero di immagini
limit_all_image_bytes: La dimensione in byte di tutte le immagini
limit_zip_bytes: La dimensione in byte di uno zip
limit_unpacked_zip: La dimensione in byte di uno zip estratto
limit_zip_entries: Il numero di voci in uno zip
limit_packed_files: Il numero di file in uno zip o in un link
limit_packed_rules: Il numero di regolamenti e varianti che arrivano insieme
limit_packed_rules_bytes: La dimensione in byte delle regole che arrivano insieme
limit_link_length: La lunghezza di un link
limit_unpacked_link: La dimensione in byte di un link estratto
